// Patches new HTML into a page. The stepper borrows this page's copy, and so is a smaller download.
import { Idiomorph } from "idiomorph";
import { janken } from "./janken.js";

export const morph = (janken.morph = Idiomorph.morph);
