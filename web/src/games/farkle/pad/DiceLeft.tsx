import { counted } from "../../../parts/format";
import { Settling } from "../../../parts/Settling";

interface Props {
  most: number;
  onPick: (left: number) => void;
  onBack: () => void;
}

/** A piggyback rolls what the last player left, which a pad is never told. */
export function DiceLeft({ most, onPick, onBack }: Props) {
  const counts = Array.from({ length: most }, (_, below) => below + 1);
  return (
    <Settling>
      <p>How many dice did the last player leave?</p>
      <div class="farkle-pad-left">
        {counts.map((left) => (
          <button key={left} type="button" class="button" onClick={() => onPick(left)}>
            {left === most ? "Hot dice" : counted(left, "die", "dice")}
          </button>
        ))}
      </div>
      <button type="button" class="button quiet" onClick={onBack}>
        Back
      </button>
    </Settling>
  );
}
