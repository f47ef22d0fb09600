/** A request or an input that cannot be used. Its message is one sentence, fit to show a player. */
export class Refusal extends Error {
  name = "Refusal";
}
