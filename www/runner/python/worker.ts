import { serve } from "../sandbox/serve.js";
import { python } from "./interpreter.js";

serve(python);
