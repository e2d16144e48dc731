// The shapes that a route's handler takes.
import type { InputOf, OutputOf, Route } from "../../protocol/routes/route.ts";
import type { Change } from "../change.ts";
import type { Member } from "../state.ts";
import type { Reply } from "./call.ts";
import type { RequestContext } from "./request-context.ts";

export type Handler = (context: RequestContext) => Reply;

function textField(value: unknown, field: string): string | undefined {
  const found: unknown = typeof value === "object" && value !== null ? Reflect.get(value, field) : undefined;
  return typeof found === "string" ? found : undefined;
}

export function handle<Of extends Route>(
  route: Of,
  respond: (context: RequestContext, input: InputOf<Of>) => OutputOf<Of>,
): Handler {
  return (context) => {
    const output = respond(context, context.inputFor(route));
    return {
      status: route.status,
      body: output === null ? null : JSON.stringify(output),
      token: textField(output, "token"),
    };
  };
}

/** A route that acts, and answers with the caller's view unless they want none. */
export function showing<Of extends Route>(
  route: Of,
  act: (context: RequestContext, input: InputOf<Of>) => void,
): Handler {
  return (context) => {
    act(context, context.inputFor(route));
    return context.call.wantsView
      ? { status: route.status, body: JSON.stringify(context.view()) }
      : { status: 204, body: null };
  };
}

/** The usual kind of those: it changes the room as a member, once for each request id. */
export function changing<Of extends Route>(
  route: Of,
  edit: (change: Change, member: Member, input: InputOf<Of>, context: RequestContext) => void,
): Handler {
  return showing(route, (context, input) => {
    context.actOnce(textField(input, "requestId"), (change, member) => edit(change, member, input, context));
  });
}
