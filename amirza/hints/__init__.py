"""The hint cards: their prices, their answers, and a real box's variants of them."""
