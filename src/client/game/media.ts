import { useEffect, useState } from "preact/hooks";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}
