// What people see in a chat app and what they can do there, the same for every app.
// A message is `{text, preview, buttons, mentions}`, and a button `{label}` with `url`, or with whatever its app sends back.

const matches = (label, wanted) => (typeof wanted === "string" ? label === wanted : wanted.test(label));

export const buttonOn = (message, wanted) => message?.buttons.find(({ label }) => matches(label, wanted));
export const labelsOn = (message) => message.buttons.map(({ label }) => label);

/** `service` plays the app: it makes chats, and delivers what is done in them to the server. */
export function chatsOf(service) {
  function viewOf(chat) {
    const self = {
      id: chat.id,
      chat,
      /** The bot's messages, in the order in which they were last written. */
      get messages() {
        return service.messagesIn(chat);
      },
      get allText() {
        return self.messages.map(({ text }) => text).join("\n");
      },
      get last() {
        return self.messages.at(-1);
      },
      /** The newest message with buttons. */
      get card() {
        return self.messages.findLast(({ buttons }) => buttons.length > 0);
      },
    };
    return self;
  }

  async function tap(user, view, wanted, message = view.card) {
    const button = buttonOn(message, wanted);
    if (!button) throw new Error(`No button ${wanted} among [${labelsOn(message)}] under:\n${message.text}`);
    if (button.url) return user.open(button.url);
    return service.press(view.chat, user, button, message);
  }

  function person(name, language = "en", number = undefined) {
    const user = viewOf(service.newChat({ name, language, number }));
    return Object.assign(user, {
      name,
      language,
      popUps: [],
      say: (text, more) => service.write(user.chat, user, text, more),
      tap: (wanted, message) => tap(user, user, wanted, message),
      async taps(...labels) {
        for (const label of labels) await user.tap(label);
      },
      /** Follows a link into the private chat. */
      open: (url) => user.say(service.startedBy(url)),
      edit: (text) => service.edit(user.chat, user, text),
      block: () => service.remove(user.chat, user),
    });
  }

  /** `kind` is what the service needs to make an older or a special kind of group. */
  function group(members, number = undefined, kind = {}) {
    const view = viewOf(service.newChat({ members, number, ...kind }));
    return Object.assign(view, {
      say: (user, text, more) => service.write(view.chat, user, text, more),
      tap: (user, wanted, message) => tap(user, view, wanted, message),
      edit: (user, text) => service.edit(view.chat, user, text),
      /** Taps Join, and becomes the bot's friend where it asks for that. */
      async join(user, wanted = /^(Join|เข้าร่วม)$/, message = view.card) {
        await tap(user, view, wanted, message);
        if (!view.card.buttons.some(({ url }) => url?.includes("/R/ti/p/"))) return;
        await service.add(user.chat, user);
        await service.write(view.chat, user, "done");
      },
      leave(user) {
        view.chat.members = view.chat.members.filter((member) => member !== user);
        return service.leave(view.chat, user);
      },
      addBot: (user) => service.add(view.chat, user),
      removeBot: (user) => service.remove(view.chat, user),
    });
  }

  return { person, group };
}
