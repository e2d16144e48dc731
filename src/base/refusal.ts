import type { z } from "zod";
import type { ApiError, ErrorCode } from "./errors.ts";

/** A request that is turned down. Throwing one drops the draft of the room, so a refusal changes nothing. */
export class Refusal extends Error {
  readonly error: ApiError;

  constructor(code: ErrorCode, message: string, details: Omit<ApiError, "code" | "message"> = {}) {
    super(message);
    this.error = { code, message, ...details };
  }
}

export function parseJson(text: string): unknown {
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch {
    throw new Refusal("malformed", "The body is not valid JSON");
  }
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new Refusal("malformed", causes.join("; "));
}
