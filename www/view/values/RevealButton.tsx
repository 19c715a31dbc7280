import { reveal } from "../../model/store";
import { adjust } from "../../model/watch";
import { words } from "../../strings";
import { Button } from "../parts/Button";

export function RevealButton() {
  if (reveal.value) return null;
  return (
    <Button
      class="small"
      label={words().header.revealAnswer}
      onPress={() => adjust({ reveal: true })}
    />
  );
}
