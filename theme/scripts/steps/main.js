// What comes at the first press of Step through, in the book or on a teacher's page.
import { janken } from "../shared/janken.js";
import { stepDesk, stepListing } from "./in-book.js";
import { record, showPanel, startStepper } from "./panel.js";

export const steps = { stepDesk, stepListing, startStepper, record, showPanel };
janken.steps = steps;
janken.recorded = {};
