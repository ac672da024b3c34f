import { serve } from "../sandbox/serve.js";
import { translated } from "./runtime/interpreter.js";

serve(translated);
