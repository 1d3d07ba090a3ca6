import { INK, RADIUS } from "./avatarArt";
import { colourOf, initialOf, type Sitter, shapesOf } from "./looks";
import "./avatar.css";

const BOX = `${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`;

/** A player's counter, in their colour: an animal, an initial or a robot. `--avatar` is its width. */
export function Avatar(sitter: Sitter) {
  const { seat, name, bot, look } = sitter;
  const shapes = shapesOf(sitter);
  return (
    <span
      class="avatar"
      style={{ "--colour": colourOf(look, seat), color: INK }}
      data-avatar={bot ? "robot" : look?.avatar}
      data-colour={look?.colour}
      data-initial={shapes ? undefined : initialOf(name)}
      aria-hidden="true"
    >
      {shapes && (
        <svg viewBox={BOX} aria-hidden="true">
          {shapes.map(({ path, fill, line }, layer) => (
            <path key={layer} d={path} fill={fill ?? "none"} stroke={INK} stroke-width={line} />
          ))}
        </svg>
      )}
    </span>
  );
}
