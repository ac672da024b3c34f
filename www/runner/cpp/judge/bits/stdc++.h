// The prelude has all of it already.
