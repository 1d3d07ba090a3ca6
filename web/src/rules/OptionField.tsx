import { useId } from "preact/hooks";
import type { Option } from "../api/types";
import type { ListShape } from "../games/screen";
import { ListField } from "./ListField";

interface Props {
  option: Option;
  shape: ListShape | undefined;
  text: string;
  onChange: (text: string) => void;
}

/** One house rule, drawn from its description alone. */
export function OptionField(props: Props) {
  const id = useId();
  const { option } = props;
  return (
    <div class={`option option-${option.kind}`}>
      <label for={id}>{option.title}</label>
      <Control {...props} id={id} />
      <p id={`${id}-help`} class="fine-print">
        {option.help}
      </p>
    </div>
  );
}

function Control({ option, shape, text, onChange, id }: Props & { id: string }) {
  const named = { id, "aria-describedby": `${id}-help` };
  const report = (event: { currentTarget: { value: string } }) =>
    onChange(event.currentTarget.value);
  switch (option.kind) {
    case "switch":
      return (
        <input
          {...named}
          type="checkbox"
          checked={text === "true"}
          onChange={({ currentTarget }) => onChange(String(currentTarget.checked))}
        />
      );
    case "choice":
      return (
        <select {...named} value={text} onChange={report}>
          {option.optional && <option value="">None</option>}
          {option.choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      );
    case "number":
      return (
        <span class="option-amount">
          <input
            {...named}
            type="number"
            inputMode={(option.least ?? 0) < 0 ? undefined : "numeric"}
            value={text}
            min={option.least ?? undefined}
            max={option.most ?? undefined}
            step={option.step}
            required={!option.optional}
            placeholder={option.optional ? "None" : undefined}
            onInput={report}
          />
          {option.unit && <span class="fine-print">{option.unit}</span>}
        </span>
      );
    case "list":
      if (shape)
        return (
          <ListField
            title={option.title}
            shape={shape}
            rows={JSON.parse(text)}
            onChange={(rows) => onChange(JSON.stringify(rows))}
          />
        );
      return <textarea {...named} value={text} rows={3} spellcheck={false} onInput={report} />;
  }
}
