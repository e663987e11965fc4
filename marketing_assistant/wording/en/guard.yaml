# Why a sentence was stopped. The note and the model's repair both read these.
amount: an amount is in neither the price list, the quote nor the sources
product: a product was given the price of another, or of the whole quote
period: monthly, yearly and one-off amounts were mixed up
quantity: an amount does not match its quantity
proviso: a list price, a price on other terms or an ungranted price was given without saying so
expression: an expression is broken, names no price, or comes out negative
floor: it speaks of a floor price
discount: the discount is not in the quote
gift: it promises a gift or a waiver that no source grants
action: it claims an action that did not happen
service: a time, a contract term or a guarantee has no source
spec: it misstates a product's specification
undersized: it calls a product enough that is too small
unlisted: the price list has no such product
