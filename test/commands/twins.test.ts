// What a typed message is answered depends on nothing that its sender may not know.
import { expect, test } from "vitest";
import { useOutside } from "../support/mailbox.ts";
import { roomOf, useFakeClock } from "../support/room.ts";
import { firstDifference, playBoth, twinsFor } from "../trust/twins/pairs.ts";

useFakeClock();
const outside = useOutside();
