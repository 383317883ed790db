"""How a notebook holds its widgets' work: in its outputs once it is saved, and in a journal until then."""
