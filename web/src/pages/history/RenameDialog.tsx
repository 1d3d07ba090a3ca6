import type { Career } from "../../api/types";
import { Dialog } from "../../parts/Dialog";
import { NameForm } from "../../session/NameForm";
import { rename } from "./api";

interface Props {
  career: Career;
  onDone: () => void;
  onClose: () => void;
}

export function RenameDialog({ career, onDone, onClose }: Props) {
  async function save(name: string) {
    await rename(career.id, name);
    onClose();
    onDone();
  }
  return (
    <Dialog title="Correct the name" onClose={onClose}>
      <NameForm label="The right name" verb="Save" initial={career.name} submit={save} />
      <p class="fine-print">It changes in every game and night, and joins them with nobody.</p>
    </Dialog>
  );
}
