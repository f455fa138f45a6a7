import { watchJoinForm } from "../home/join-form.js";

watchJoinForm((path) => location.assign(path));
