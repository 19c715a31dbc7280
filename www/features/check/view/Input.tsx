import { Button, CopyButton } from "../../../core/view/parts/Button";
import { checkWords } from "../strings";

/** An input, ready to copy and, with `onOpen`, to go to. */
export function Input({ text, onOpen }: { text: string; onOpen?: () => void }) {
  return (
    <span class="input">
      <code>{text}</code>
      <CopyButton text={() => text} />
      {onOpen && <Button class="small" label={checkWords().check.open} onPress={onOpen} />}
    </span>
  );
}
