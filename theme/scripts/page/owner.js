// Settles whose page this is, before anything reads storage.
import { janken } from "../shared/janken.js";
import { presentOwner, setReleasedPupilApart } from "../shared/owner.js";
import { watch } from "../shared/storage.js";

janken.owner = presentOwner();
// A class's own script sees to a change of pupil.
if (window.jankenServer?.room) setReleasedPupilApart();
// A new page has nothing of the last reader's, not even what Ctrl+Z would bring back.
else watch(() => presentOwner() === janken.owner || location.reload());
