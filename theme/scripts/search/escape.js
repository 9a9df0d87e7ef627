/** A pattern that matches `text` and nothing else. @param {string} text */
export const escape = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
