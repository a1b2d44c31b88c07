import { ApolloProvider } from '@apollo/client/react';
import { useMemo, type ReactNode } from 'react';
import { Outlet } from 'react-router';
import { connect } from '../api/connection.js';

/** The API refuses a whole request that carries a dead token, so these pages send none. */
export function WithoutSession(): ReactNode {
  const { apollo } = useMemo(() => connect(null), []);
  return (
    <ApolloProvider client={apollo}>
      <Outlet />
    </ApolloProvider>
  );
}
