import type { ScreenProps } from "../../../session/contract";
import { OwnTable } from "./OwnTable";
import type { Types } from "../pieces";
import { SharedTable } from "../shared/SharedTable";

export function Screen(props: ScreenProps<Types>) {
  return props.seats.length > 1 ? <SharedTable {...props} /> : <OwnTable {...props} />;
}
