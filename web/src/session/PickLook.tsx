/** The ways into the avatar picker, whose code is fetched only when it is opened. */

import { Dialog } from "../parts/Dialog";
import { useFetched } from "../parts/useFetched";
import type { PickerProps } from "./LookPicker";
import type { Session } from "./useSession";

type Wanted = Pick<PickerProps, "whose" | "everyone">;

interface Props extends Omit<PickerProps, keyof Wanted> {
  /** Undefined until they are known. */
  people: Wanted | undefined;
  problem?: string | undefined;
}

export function PickLook({ people, problem, send, onClose }: Props) {
  const code = useFetched(() => import("./LookPicker"), []);
  if (code.value && people) return <code.value.LookPicker {...{ ...people, send, onClose }} />;
  if (!code.problem && !problem) return null;
  return (
    <Dialog title="Pick an avatar" onClose={onClose}>
      <p class="bad">{problem ?? "This did not load. Check the Wi-Fi, and reload the page."}</p>
    </Dialog>
  );
}

interface TableProps {
  session: Session;
  /** One person's id. By default, it is for anyone at the table whom this device may pick for. */
  only?: string | null;
  onClose: () => void;
}

export function PickLookAtTable({ session, only, onClose }: TableProps) {
  const { seats, host } = session.table;
  const { value, problem } = useFetched(session.people, [JSON.stringify(seats)]);
  const whose = seats.flatMap(({ person }) => {
    const found = value?.find(({ id }) => id === person && id === (only ?? id));
    return found && (found.you || (host && !found.has_device)) ? [found] : [];
  });
  const people = value && { whose, everyone: value };
  return <PickLook people={people} problem={problem} send={session.act} onClose={onClose} />;
}
