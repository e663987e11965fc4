def value_of(product, key):
    """A field of a product, of its price on the default terms, or one of its attributes."""
    for holder in (product, product.price):
        if key in type(holder).model_fields:
            return getattr(holder, key)
    return product.attributes.get(key)
