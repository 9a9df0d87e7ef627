// What the teacher's pages run.
import { follow } from "./grid.js";
import { manage } from "./people.js";

if (document.getElementById("live")) follow();
if (document.getElementById("people")) manage();
document.getElementById("print")?.addEventListener("click", () => print());
