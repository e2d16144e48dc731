// A thrown Refusal would lose its code on the way out of a Durable Object, so it travels as a value.
import type { ApiError } from "./errors.ts";
import { Refusal } from "./refusal.ts";

export type RpcResult<Value> = { value: Value } | { error: ApiError };

export async function wrap<Value>(work: () => Value | Promise<Value>): Promise<RpcResult<Value>> {
  try {
    return { value: await work() };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { error: thrown.error };
    throw thrown;
  }
}

export async function unwrap<Value>(pending: PromiseLike<RpcResult<Value>>): Promise<Value> {
  const result = await pending;
  if ("value" in result) return result.value;
  const { code, message, ...details } = result.error;
  throw new Refusal(code, message, details);
}
