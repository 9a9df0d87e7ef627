// Files from home, dropped on any of the teacher's views or chosen.
import { one } from "../../../../../theme/scripts/shared/dom.js";
import { t } from "../../../../../theme/scripts/shared/words.js";
import { complain, send, tell } from "./send.js";

const MOST_BYTES = 20_000_000;

/** @type {(files: File[], refused: string[]) => Promise<void>} */
async function upload(files, refused) {
  let added = 0;
  for (const file of files) {
    try {
      if (file.size > MOST_BYTES) throw new Error(t("It is larger than 20 MB."));
      await send(`file?name=${encodeURIComponent(file.name)}`, file);
      added++;
    } catch (error) {
      refused.push(
        t("{file} was not added. {reason}", { file: file.name, reason: /** @type {Error} */ (error).message }),
      );
    }
  }
  if (added) await send("teach", { action: "read_home" });
  // That view says whose each file is.
  if (!refused.length && one("main").dataset.view !== "marks") return location.assign("?marks");
  tell(refused.length ? "lose" : "win", [t("Files added: {count}", { count: added }), ...refused]);
}

/** @param {DataTransfer} dropped */
function takeDropped(dropped) {
  const items = [...dropped.items].filter(({ kind }) => kind === "file");
  const folders = items.flatMap((item) => item.webkitGetAsEntry() ?? []).filter(({ isDirectory }) => isDirectory);
  const reason = t("It is a folder: zip it, or drop the files in it.");
  const refused = folders.map(({ name }) => t("{file} was not added. {reason}", { file: name, reason }));
  const files = [...dropped.files].filter((file) => !folders.some(({ name }) => name === file.name));
  const list = /** @type {HTMLInputElement | null} */ (document.getElementById("file"));
  // A spreadsheet dropped on the class list is meant as one, and a zip on the classes as an export.
  const meant = list?.dataset.call === "import" ? /\.zip$/i : /\.(csv|tsv|txt|xlsx?)$/i;
  if (list && files.length === 1 && meant.test(files[0].name)) {
    list.files = dropped.files;
    list.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    upload(files, refused).catch(complain);
  }
}

export function takeFiles() {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event) || !event.dataTransfer) return;
    event.preventDefault();
    takeDropped(event.dataTransfer);
  });
  addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.hasAttribute("data-from-home"))) return;
    await upload([...(target.files ?? [])], []).catch(complain);
    target.value = "";
  });
}
