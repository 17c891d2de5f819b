import { Component } from "preact";

/** A component that is drawn again only when a prop changes. A drag step changes very few. */
export abstract class Still<Props extends object> extends Component<Props> {
  override shouldComponentUpdate(next: Props): boolean {
    for (const name in next) if (next[name] !== (this.props as Props)[name]) return true;
    return false;
  }
}
