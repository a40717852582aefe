//! The offers to keep what the person answered, which the review makes for all of its steps.

use form::Offer;

use super::Session;

impl Session {
    /// These are all that the step in view has.
    pub fn set_offers(&mut self, offers: Vec<Offer>) {
        self.offers.insert(self.step_number(), offers);
    }

    pub fn withdraw_offer(&mut self, taken: &Offer) {
        self.offers.values_mut().for_each(|offers| offers.retain(|offer| offer != taken));
    }

    /// Each once, in the order of the form.
    pub fn offers(&self) -> Vec<Offer> {
        let mut all: Vec<Offer> = Vec::new();
        for offer in self.offers.values().flatten() {
            all.extend((!all.contains(offer)).then(|| offer.clone()));
        }
        all
    }
}
