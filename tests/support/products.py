def value_of(product, key):
    """A field of a product, of its price on the default terms, or one of its attributes."""
    for holder in (product, product.price):
        if key in type(holder).model_fields:
            return getattr(holder, key)
    return product.attributes.get(key)


def has_values(product, expected):
    """Whether a product is the one that an entry of an `expected.json` describes."""
    for key, wanted in expected.items():
        found = value_of(product, key)
        if key == "name_has":
            found, wanted = all(part in product.name for part in wanted), True
        elif key == "intents":
            found, wanted = sorted(found), sorted(wanted)
        elif isinstance(wanted, float) and found is not None:
            found = float(found)
        if found != wanted:
            return False
    return True


def without(products, expected):
    """The products that remain once each expected one, which must be there, is taken out."""
    left = list(products)
    for each in expected:
        fitting = [product for product in left if has_values(product, each)]
        assert fitting, (each, left)
        left.remove(min(fitting, key=lambda product: len(product.name)))
    return left
