"""Long trials of the promise that no run is lost and nothing locks up. The tests run short versions of them."""
