import { watchJoinForm } from "./join-form.js";

watchJoinForm((code) => location.assign(`/r/${code}`));
