// mdBook's highlighter, at its version, with only the languages of this project's
// files. The others would be a tenth of a chapter's first load.
import hljs from "highlight.js/lib/core.js";
import bash from "highlight.js/lib/languages/bash.js";
import ini from "highlight.js/lib/languages/ini.js";
import javascript from "highlight.js/lib/languages/javascript.js";
import plaintext from "highlight.js/lib/languages/plaintext.js";
import python from "highlight.js/lib/languages/python.js";
import rust from "highlight.js/lib/languages/rust.js";
import shell from "highlight.js/lib/languages/shell.js";
import x86asm from "highlight.js/lib/languages/x86asm.js";

for (const [name, language] of Object.entries({ bash, ini, javascript, plaintext, python, rust, shell, x86asm })) {
  hljs.registerLanguage(name, language);
}
window.hljs = hljs;
