import { why } from "../../model/store";
import { whyText } from "../../model/story";
import { closeExplanation, explain } from "../../model/watch";
import type { Explanation } from "../../solver";
import { words } from "../../strings";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Route } from "../parts/Route";

export function Why({ explanation }: { explanation: Explanation }) {
  const { values, close } = words();
  return (
    <div class="why">
      <p>
        <Rich text={whyText() ?? ""} />
      </p>
      <Button class="quiet icon-only" label={close} icon="close" onPress={closeExplanation} />
      {explanation.kind === "route" && explanation.length > 0 && (
        <>
          <Route route={explanation} label={values.shortest} />
          <Button
            class="quiet icon-only"
            label={values.replay}
            icon="play"
            onPress={() => explain(Number(why.value))}
          />
        </>
      )}
    </div>
  );
}
