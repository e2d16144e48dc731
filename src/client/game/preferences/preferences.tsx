import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { moments } from "#text/moments.ts";
import { Check } from "../../ui/fields.tsx";
import { callPlayer } from "../moments/sounds.ts";
import { flip, isOn, SWITCHES, type Switch } from "./switches.ts";

function Preference({ name }: { name: Switch }): JSX.Element {
  const [checked, setChecked] = useState(() => isOn(name));
  function change(on: boolean): void {
    flip(name, on);
    setChecked(on);
    if (on && name !== "moments") callPlayer();
  }
  return <Check {...moments.switches[name]} checked={checked} onChange={change} />;
}

export function Preferences(): JSX.Element {
  const offered = SWITCHES.filter((name) => name !== "vibration" || "vibrate" in navigator);
  return (
    <>
      {offered.map((name) => (
        <Preference key={name} name={name} />
      ))}
    </>
  );
}
