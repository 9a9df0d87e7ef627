// What the teacher's pages run.
import { one } from "../../../../../theme/scripts/shared/dom.js";
import { janken } from "../../../../../theme/scripts/shared/janken.js";
import { t } from "../../../../../theme/scripts/shared/words.js";
import { takeFiles } from "./files.js";
import { takeForms } from "./forms.js";
import { follow } from "./live.js";
import { takePanels } from "./panel.js";
import { takeMoves } from "./play.js";
import { tell } from "./send.js";
import { takeSteps } from "./step.js";

const main = document.querySelector("main");
janken.catalog = JSON.parse(main?.dataset.catalog ?? "{}");
if (main?.classList.contains("teacher")) {
  follow();
  takeForms();
  takeFiles();
  takePanels();
  if (main.dataset.view === "play") takeMoves();
}
takeSteps();
document.getElementById("print")?.addEventListener("click", () => print());
document.getElementById("copy")?.addEventListener("click", async () => {
  const request = one("#request");
  // If the browser will not copy it, it is ready for Ctrl+C.
  getSelection()?.selectAllChildren(request);
  await navigator.clipboard?.writeText(request.innerText).then(
    () => tell("win", [t("Copied.")]),
    () => {},
  );
});
