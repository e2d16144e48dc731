/** A code of six digits, in two halves that no line break parts. */
export const spacedCode = (code: string): string => code.replace(/^.../, "$&\u00a0");
