/** Keeps the latest run of the learner's code in a stepper, on the array that the view shows. */
import { type LitElement, type TemplateResult, nothing } from "lit";
import type { Player } from "../../player/index.js";
import { withNames } from "../../solvers/index.js";
import { html } from "../../widgets/index.js";
import type { ArrayController } from "../array/controller.js";
import { listed } from "../array/source.js";
import { State } from "../reactive.js";
import type { Reading } from "./status.js";
import { type FailingCase, Stepper } from "./stepper.js";

interface SteppedCode {
  stepper: Stepper;
  /** The editor's text when the run was made. */
  code: string;
}

export class StepperController {
  readonly #run: State<SteppedCode | undefined>;
  readonly #host: LitElement;
  readonly #arrays: ArrayController;

  constructor(host: LitElement, arrays: ArrayController) {
    this.#run = new State<SteppedCode | undefined>(host, undefined);
    [this.#host, this.#arrays] = [host, arrays];
  }

  get #stepper(): Stepper | undefined {
    return this.#run.value?.stepper;
  }

  get player(): Player | undefined {
    return this.#stepper?.shown;
  }

  get isRecording(): boolean {
    return !!this.#stepper?.isRecording;
  }

  /** The stepper, unless its run is of other code than this. */
  stepperFor(code: string): Stepper | undefined {
    return this.#run.value?.code === code ? this.#stepper : undefined;
  }

  /** Makes a stepper for the code. A failure's input takes the place of the array that is shown. */
  open({ submission, solution }: Reading, failure: FailingCase | undefined): Stepper {
    const [arrays, { problem }] = [this.#arrays, solution];
    if (failure)
      arrays.input.showUnsaved(listed(problem, withNames(problem.format, failure.input)));
    const stepper = new Stepper(this.#host, solution, failure, (nums) =>
      arrays.input.takeEdit(nums),
    );
    this.#run.value = { stepper, code: submission.code };
    stepper.markStale(!!arrays.shown.entry.refused);
    return stepper;
  }

  close(): void {
    this.#run.value = undefined;
  }

  stopRecording(): void {
    if (!this.isRecording) return;
    this.#stepper?.stop();
    this.close();
  }

  arrayChanged(isNewArray: boolean): void {
    const { entry, source } = this.#arrays.shown;
    this.#stepper?.markStale(!!entry.refused);
    if (isNewArray) void this.#stepper?.give(source);
  }

  /** `code` is the editor's text now. */
  template(code: string): TemplateResult | typeof nothing {
    const run = this.#run.value;
    return run
      ? html`<div class="stepper">${run.stepper.template(run.code !== code)}</div>`
      : nothing;
  }
}
