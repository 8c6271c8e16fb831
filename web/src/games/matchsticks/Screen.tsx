import type { ScreenProps } from "../contract";
import { OwnTable } from "./OwnTable";
import type { Types } from "./pieces";
import { SharedTable } from "./SharedTable";

export function Screen(props: ScreenProps<Types>) {
  return props.seats.length > 1 ? <SharedTable {...props} /> : <OwnTable {...props} />;
}
