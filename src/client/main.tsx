import { type JSX, render } from "preact";
import { usePath } from "./router.ts";
import { screenAt } from "./screens.tsx";
import { Toasts } from "./ui/toast.tsx";
import { reloadIfUpdated } from "./update.ts";

function App(): JSX.Element {
  return (
    <>
      {screenAt(usePath())}
      <Toasts />
    </>
  );
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) void reloadIfUpdated();
});
render(<App />, document.body);
