// Signing in and out on a class's server.
import { expect } from "./fixture.js";

export const dialog = (page) => page.locator(".class-dialog");
export const corner = (page) => page.locator(".class-corner");
export const press = (page, action) => dialog(page).locator(`[data-action="${action}"]`).click();
export const signOut = (page) => corner(page).locator('[data-action="not-you"]').click();
export const expectState = (page, state) =>
  expect(corner(page)).toHaveAttribute("data-state", state, { timeout: 20_000 });

/** Types into the dialogue's field, and presses Enter. */
export async function give(page, field, text) {
  await dialog(page).locator(`[name="${field}"]`).fill(text);
  await page.keyboard.press("Enter");
}

export async function signIn(page, key) {
  await give(page, "code", key);
  await expect(dialog(page)).toBeHidden();
  await expectState(page, "saved");
}
