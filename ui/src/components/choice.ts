/** The props of a control that picks one value among several. */
export interface ChoiceProps<Value> {
  label: string;
  name: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onchange: (value: Value) => void;
}
