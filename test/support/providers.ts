// Stand-ins for the outside services, which refuse what their documentation says the real ones do.

const answer = (status, body = {}, headers = {}) => new Response(JSON.stringify(body), { status, headers });

/** Cloudflare's `send_email` binding. */
export function requireFitForBinding({ headers }) {
  if (headers["List-Unsubscribe"]?.startsWith("<http:")) {
    throw Object.assign(new Error("List-Unsubscribe must be HTTPS"), { code: "E_HEADER_VALUE_INVALID" });
  }
}

/** Mozilla's bridge to Android is the tightest: 4,096 bytes after base64. */
export const pushStandIn = ({ body }) => answer(Math.ceil(body.byteLength / 3) * 4 > 4096 ? 413 : 201);

/** Two requests a second, and `quota` mails a day. */
export function resendStandIn({ quota = 100 } = {}) {
  const resend = {
    quota,
    taken: [],
    respond(request) {
      if (resend.taken.length >= resend.quota) return answer(429, { name: "daily_quota_exceeded" });
      if (resend.taken.filter(({ at }) => request.at - at < 1000).length >= 2) {
        return answer(429, { name: "rate_limit_exceeded" }, { "Retry-After": "1" });
      }
      resend.taken.push(request);
      return answer(200);
    },
  };
  return resend;
}

export function discordStandIn({ limitedFor = 0, isForum = false } = {}) {
  const [taken, opens] = [[], Date.now() + limitedFor];
  function respond(request) {
    if (!request.headers["User-Agent"]) return answer(403);
    if (isForum && !request.url.includes("thread_id=")) return answer(400, { code: 220001 });
    const unit = request.url.includes("/api/v10/") ? 1000 : 1;
    if (request.at < opens) return answer(429, {}, { "Retry-After": String((opens - request.at) / unit) });
    taken.push(request);
    return answer(200);
  }
  return { taken, respond };
}

/** Every service, with no limit reached. */
export function standIns(request) {
  if (request.headers["content-encoding"] === "aes128gcm") return pushStandIn(request);
  return request.url.startsWith("https://discord.com/") ? discordStandIn().respond(request) : answer(201);
}
