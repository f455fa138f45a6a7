import { watchJoinForm } from "./join-form.js";

watchJoinForm((path) => location.assign(path));
