import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { DisplaySettings } from "./DisplaySettings";

/** For the top of each page where people arrive, so that large print is found before it is needed. */
export function DisplayButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet display-button" onClick={() => setOpen(true)}>
        <b aria-hidden="true">Aa</b>
        Display
      </button>
      {open &&
        // Outside the header, whose styles would reach into it.
        createPortal(
          <Dialog title="Display" onClose={() => setOpen(false)}>
            <DisplaySettings />
          </Dialog>,
          document.body,
        )}
    </>
  );
}
