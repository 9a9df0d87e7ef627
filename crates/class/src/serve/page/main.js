// What the teacher's pages run.
import { janken } from "../../../../../theme/scripts/shared/janken.js";
import { takeFiles } from "./files.js";
import { takeForms } from "./forms.js";
import { follow } from "./live.js";
import { takePanels } from "./panel.js";
import { takeMoves } from "./play.js";

const main = document.querySelector("main");
janken.catalog = JSON.parse(main?.dataset.catalog ?? "{}");
if (main?.classList.contains("teacher")) {
  follow();
  takeForms();
  takeFiles();
  takePanels();
  if (main.dataset.view === "play") takeMoves();
}
document.getElementById("print")?.addEventListener("click", () => print());
