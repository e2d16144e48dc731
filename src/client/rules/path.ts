// A link to the rules carries its table's options, so that the page can show that table's rules.
import { NO_OPTIONS, optionsIn, type Rules, TABLE_OPTIONS } from "../../protocol/rules.ts";

export function rulesPath(rules: Rules): string {
  const options = optionsIn(rules);
  return options.length > 0 ? `/rules?options=${options.join(",")}` : "/rules";
}

export function optionsInAddress(): Rules {
  const named = new URLSearchParams(location.search).get("options")?.split(/\W+/) ?? [];
  const rules = { ...NO_OPTIONS };
  for (const option of TABLE_OPTIONS) rules[option] = named.includes(option);
  return rules;
}
