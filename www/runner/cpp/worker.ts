import { serve } from "../sandbox/serve.js";
import { compiled } from "./machine/interpreter.js";

serve(compiled);
