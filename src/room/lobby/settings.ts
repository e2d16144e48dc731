export { DEFAULT_SETTINGS, withSettings } from "../../protocol/with-settings.ts";
