// Open the table, from a chat. Its link opens nothing, so it is safe to forward: the chat says who asks, and lets them in.
import type { View } from "../../protocol/view.ts";
import { spacedCode } from "../../text/spaced-code.ts";
import type { ChatContext } from "../context.ts";
import { pageUrl } from "../table.ts";
import type { Screen } from "./intent.ts";
import { aside, homeScreen } from "./screens.ts";

export async function linkScreen(context: ChatContext, view: View, notes: string[] = []): Promise<Screen> {
  const { home, seatLink } = context.words.chat;
  const { url } = await context.game(view.id, context.state.chat.id).call("makeLink", { asks: true });
  return aside(context, view, {
    title: seatLink.title,
    sections: [[...notes, seatLink.hint]],
    rows: [
      [{ label: home.open, tone: "green", url: pageUrl(url) }],
      [{ label: seatLink.next, press: { type: "let-in" } }],
    ],
  });
}

export async function askingScreen(context: ChatContext, view: View): Promise<Screen> {
  const { chat, devices } = context.words;
  const asking = await context.game(view.id, context.state.chat.id).asking();
  if (asking.length === 0) return linkScreen(context, view, [chat.seatLink.nobody]);
  return aside(context, view, {
    title: chat.seatLink.title,
    sections: [
      asking.map(({ label, code }) => devices.add.asks(label ?? devices.kind.browser, spacedCode(code))),
      [devices.add.consequence],
    ],
    rows: asking.map(({ code }) => [{ label: chat.seatLink.letIn(spacedCode(code)), press: { type: "let-in", code } }]),
  });
}

export async function letIn(context: ChatContext, view: View, code: string): Promise<Screen> {
  await context.game(view.id, context.state.chat.id).call("enterCode", { code });
  return homeScreen(context, view.id, [context.words.chat.seatLink.done]);
}
