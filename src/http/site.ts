import { openApiDocument } from "../protocol/openapi.ts";
import { siteRoutes } from "../protocol/site-routes.ts";
import { toResponse } from "../room/serve/call.ts";
import type { App } from "./context.ts";

/** Made on first use, so that it adds nothing to the worker's start-up. */
let openApi: string | undefined;

export function addSiteRoutes(app: App): void {
  app.get(siteRoutes.health.path, (c) => c.json({ ok: true }));
  app.get(siteRoutes.openApi.path, () => {
    openApi ??= JSON.stringify(openApiDocument());
    return toResponse({ status: 200, body: openApi });
  });
}
