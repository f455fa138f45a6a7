import { startApp } from "../app/worker.js";
import { pageData } from "../shell/api.js";
import { find } from "../shell/dom.js";
import { Visit } from "../shell/room/visit.js";

new Visit(find("#room", HTMLElement), pageData("room-data"), pageData("catalog-data")).begin();
startApp();
